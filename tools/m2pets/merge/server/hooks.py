"""Where the hooks of game/metin2/hooks.h go."""
from m2pets.merge.cpp_hooks import Hook, Place
from m2pets.merge.cpp_syntax import Call, Function, parameter_name, spell
from m2pets.merge.cpp_tokens import CppSource, exclude_each_other

HEADER = "game/metin2/hooks.h"

_CHARACTER = "CHARACTER"
_DESC = "DESC"
_PACKET = r"char|void"
_NO_HEALING = "Without it, players' healing does not reach pets."


def _of_character_manager(source: CppSource, function: Function, found: list[Call]) -> list[Call]:
    names = {"CHARACTER_MANAGER", "char_manager"}
    for statement in " ".join(source.texts(function.body)).split(";"):
        if "CHARACTER_MANAGER" in statement.split():
            names.add(statement.partition("=")[0].split()[-1])
    return [call for call in found if call.receiver and call.receiver[0].text in names]


def _once_in_each_build(source: CppSource, function: Function, found: list[Call]) -> list[Call]:
    """The last of the least conditional calls, with its twins. A second hook would double the bonuses."""
    own = [call for call in found if spell(call.receiver) in ("", "this")]
    if not own:
        return []
    chosen = min(reversed(own), key=lambda call: (len(call.first.branches), len(source.indent_at(call.first))))
    return [call for call in own if call is chosen or exclude_each_other(call.first, chosen.first)]


def _of_exp(source: CppSource, function: Function, found: list[Call]) -> list[Call]:
    return [call for call in found if call.arguments and spell(call.arguments[0]) == "POINT_EXP"]


def _of_the_wound(source: CppSource, function: Function, found: list[Call]) -> list[Call]:
    """Its own HP falls by the damage. Stolen HP goes by another name."""
    damage = parameter_name(function.parameters[1])
    return [call for call in found if spell(call.receiver) in ("", "this") and len(call.arguments) > 1
            and spell(call.arguments[0]) == "POINT_HP" and any(token.text == damage for token in call.arguments[1])]


def _hook(name: str, function: str, line: str, usual_names: str = "", types: tuple[str, ...] = ()) -> Hook:
    """`line` has @ for the hook's name."""
    name = f"m2pets::hooks::{name}"
    return Hook(name, function, line.replace("@", name), tuple(usual_names.split(",")), parameter_types=types)


HOOKS = {
    "main.cpp": [
        _hook("pulse", "heartbeat", "@();"),
        _hook("stop", "main", "@();")._replace(
            place=Place.AFTER, call="GracefulShutdown", choose=_of_character_manager),
    ],
    "packet_info.cpp": [
        _hook("register_envelope", "CPacketInfoCG::CPacketInfoCG", "@(*this);"),
    ],
    "input_main.cpp": [
        *(_hook("envelope", f"{phase}::Analyze", "if (@({0}, {1}, {2})) return 0;", "d,bHeader,c_pData",
                (_DESC, "", _PACKET)) for phase in ("CInputMain", "CInputDead")),
        _hook("chat", "CInputMain::Chat", "@({1}, {2});", "ch,data,uiBytes", (_CHARACTER, _PACKET, ""))._replace(
            without_it="Without it, @petskill is said aloud, and players must type /petskill."),
        _hook("command", "CInputMain::Chat", "if (!@({1}, {2}))", ",ch,buf + 1")._replace(
            place=Place.GUARD, call="interpret_command"),
        _hook("item_use", "CInputMain::ItemUse", "if (@({0}, {1})) return;", "ch,data", (_CHARACTER, _PACKET)),
        _hook("item_to_item", "CInputMain::ItemToItem", "if (@({0}, {1})) return;", "ch,pcData", (_CHARACTER, _PACKET)),
        _hook("use_skill", "CInputMain::UseSkill", "@();")._replace(without_it=_NO_HEALING),
    ],
    "char.cpp": [
        _hook("compute_points", "CHARACTER::ComputePoints", "@(this);")._replace(
            place=Place.AFTER, call="SetMaxStamina", choose=_once_in_each_build),
        _hook("point_change", "CHARACTER::PointChange", "@(this, {0}, {1});", "type,amount", ("", ""))._replace(
            without_it=_NO_HEALING),
        _hook("disconnect", "CHARACTER::Disconnect", "@(this);"),
    ],
    "char_battle.cpp": [
        _hook("give_exp", "GiveExp", "@({0}, {2});", "to,,iExp")._replace(
            place=Place.BEFORE, call="PointChange", choose=_of_exp),
        _hook("attacks_pet", "CHARACTER::Attack", "if (@(this, {0})) return true;", "pkVictim", (_CHARACTER,)),
        _hook("blocks_damage", "CHARACTER::Damage", "if (@(this, {0}, {1}, {2})) return false;", "pAttacker,dam,type",
              (_CHARACTER, "", "")),
        _hook("wound", "CHARACTER::Damage", "@(this, {first}, {2});", ",,-dam,pAttacker", (_CHARACTER, ""))._replace(
            place=Place.BEFORE, call="PointChange", choose=_of_the_wound,
            without_it="Without it, monsters turn on a companion however hard its owner hits."),
        _hook("drops", "CHARACTER::Reward", "@({1}, {2}, {3});", ",this,pkAttacker,s_vec_item")._replace(
            place=Place.BEFORE, call="CreateDropItem",
            without_it="Without it, drops.csv does nothing, and your own drop files must give the pet items."),
        _hook("dead", "CHARACTER::Dead", "@(this);"),
    ],
}
