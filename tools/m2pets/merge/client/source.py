"""The recipe for a client's UserInterface folder: the envelope, pets in the world and, if asked for, their size."""
import re
from typing import Optional

from m2pets.errors import Failure
from m2pets.merge.cpp_hooks import Hook, Place, place_hooks
from m2pets.merge.cpp_syntax import Call, Function, definitions
from m2pets.merge.cpp_tokens import CppSource
from m2pets.merge.draft import Draft
from m2pets.merge.release import RELEASE, add_sources, placed_name
from m2pets.merge.search import file_named
from m2pets.merge.server.dialect import Dialect, Headers

STREAM, MODULE, INSTANCE = "PythonNetworkStream.cpp", "PythonNetworkStreamModule.cpp", "InstanceBase.cpp"
ACTORS, BATTLE, TEXT_TAILS = "PythonNetworkStreamPhaseGameActor.cpp", "InstanceBaseBattle.cpp", "PythonTextTail.cpp"
_ENVELOPE, _PET_ACTORS, _GENERATED = "envelope.h", "pet_actors.h", "headers.h"


def _first_in_every_build(source: CppSource, function: Function, found: list[Call]) -> list[Call]:
    return [call for call in found if call.first.branches == function.name.branches and not call.is_bare_body][:1]


# Classic clients read each packet through the first, and those with 2-byte headers through the second.
_READERS = [Hook("m2pets::take_envelopes", f"CPythonNetworkStream::{reader}",
                 "if (m2pets::take_envelopes(*this, m_apoPhaseWnd[PHASE_WINDOW_GAME], __DirectEnterMode_IsSet())) "
                 "return false;") for reader in ("CheckPacket", "DispatchPacket")]
_NATIVES = Hook("m2pets::add_natives", "initnet", "m2pets::add_natives({1});", ("", "poModule"), Place.BEFORE,
                "PyModule_AddIntConstant", _first_in_every_build)
_NOTE_ACTOR = Hook("m2pets::note_actor", "CInstanceBase::Create", "m2pets::note_actor(&m_GraphicThingInstance, {0});",
                   ("c_rkCreateData",), parameter_types=("SCreateData",),
                   without_it="Big pets stand in players' way, and --pet-size does nothing.")
_COLLISION = Hook("m2pets::can_collide", "CInstanceBase::CheckAdvancing",
                  "if (!m2pets::can_collide({0}, {1})) continue;", ("rkActorSelf", "rkActorEach"), Place.BEFORE,
                  "TestActorCollision", without_it="Big pets stand in players' way.")
_SIZE = Hook("m2pets::apply_size", "CInstanceBase::Transform", "m2pets::apply_size(&{0}, {0}.GetWorldMatrix());",
             ("m_GraphicThingInstance",), Place.AFTER, "INSTANCEBASE_Transform")
_TEXT_HEIGHT = Hook("m2pets::size_of", "CPythonTextTail::RegisterTextTail", "{3} *= m2pets::size_of({2});",
                    ("", "", "pOwner", "fHeight"), parameter_types=("", "", "CGraphicObjectInstance", "float"),
                    without_it="A pet's name stands at the height of its usual size.")


def _name_tag_hook(draft: Draft) -> Hook:
    file = file_named(draft.root, ACTORS)
    declared = re.search(rb"\bTPacketGCCharacterAdditionalInfo\s+(\w+)\s*[;={]", draft.read(file) if file else b"")
    packet = declared[1].decode() if declared else "chrInfoPacket"
    return Hook("m2pets::set_name_tag", "CPythonNetworkStream::RecvCharacterAdditionalInfo",
                f"m2pets::set_name_tag({{1}}, {packet});", ("", "&kNetActorData"), Place.BEFORE,
                "__RecvCharacterAppendPacket", without_it="Pets show no level, and perhaps not their own names.")


def _hook_into(draft: Draft, name: str, header: str, hooks: list[Hook], are_alternatives: bool = False) -> None:
    file = file_named(draft.root, name) or draft.root / name
    if not file.exists() and not all(hook.without_it for hook in hooks):
        raise Failure(f"{draft.root} has no {name}, which takes the hook {hooks[0].name}.")
    if are_alternatives:
        source = CppSource(draft.read(file))
        hooks = [hook for hook in hooks if any(definitions(source, hook.function))] or hooks[:1]
    place_hooks(draft, file, placed_name(header), hooks)


def _header_text(headers: Headers) -> bytes:
    return ("// The server's packet headers. `m2pets merge` writes this file anew at each merge.\n#pragma once\n\n"
            f"#define M2PETS_HEADER_UP {headers.up}\n#define M2PETS_HEADER_DOWN {headers.down}\n").encode()


def merge_client_source(draft: Draft, headers: Optional[Headers], pet_size: Optional[bool]) -> None:
    """None stands for what the last merge chose."""
    draft.facts.append(f"Client source: {draft.root}")
    chosen = Dialect(draft).choose_headers(headers)
    draft.choices["pet_size"] = has_size = draft.before.choices.get("pet_size", False) if pet_size is None else pet_size
    sources = {name: (RELEASE / "client_patch/cpp" / name).read_bytes() for name in (_ENVELOPE, _PET_ACTORS)}
    add_sources(draft, {**sources, _GENERATED: _header_text(chosen)}, lambda header: header)
    draft.generated.add(draft.root / placed_name(_GENERATED))
    _hook_into(draft, STREAM, _ENVELOPE, _READERS, are_alternatives=True)
    _hook_into(draft, MODULE, _ENVELOPE, [_NATIVES])
    _hook_into(draft, ACTORS, _PET_ACTORS, [_name_tag_hook(draft)])
    _hook_into(draft, INSTANCE, _PET_ACTORS, [_NOTE_ACTOR] + [_SIZE] * has_size)
    _hook_into(draft, BATTLE, _PET_ACTORS, [_COLLISION])
    if has_size:
        _hook_into(draft, TEXT_TAILS, _PET_ACTORS, [_TEXT_HEIGHT])
    if headers is None:
        draft.steps.append(f"Make sure that the server's merge printed the headers {chosen.up} and {chosen.down} too. "
                           "If not, run this again with --headers and the server's two.")
    draft.steps.append("Rebuild the client. No project file needs a change.")
