"""The client's C++, merged into the tiny client, built as C++03 and run inside each Python."""
import subprocess
import sys

import pytest

from small_clients import WIDE_PACKETS, Client
from small_trees import merge, replace, write

FLAGS = ["-std=c++03", "-Wall", "-Wno-register", "-Werror", "-fno-strict-aliasing", "-D_GLIBCXX_ASSERTIONS"]

# For Python 2.7 and 3. Its arguments are the header's number and its `struct` format.
SCENES = """
import struct, sys
import net
number, form = int(sys.argv[1]), sys.argv[2]
frame_bytes = struct.calcsize(form) + 2
stock = struct.pack("<" + form, 2)
got = []

class Window:
    BINARY_M2PetsMessage = staticmethod(got.append)

def down(message, size=None):
    return struct.pack("<%sH" % form, number, frame_bytes + len(message) if size is None else size) + message

def arrive(data, window=Window, is_warping=False):
    del got[:]
    return net.frame(window, data, is_warping)[0], got[:]

every_byte, largest = bytes(bytearray(range(256))), b"\\0" * (65535 - frame_bytes)
padding = struct.pack("<" + form, 0) * 3
assert arrive(stock + down(every_byte) + padding + down(b"\\0") + stock) == (b"\\2\\2", [every_byte, b"\\0"])
assert arrive(down(largest)) == (b"", [largest])
packet = down(b"\\2\\0\\2") + stock
for cut in range(1, len(packet) - len(stock)):
    assert arrive(packet[:cut]) == (b"", []) and arrive(packet[cut:]) == (b"\\2", [b"\\2\\0\\2"]), cut
for size in range(frame_bytes + 1):
    assert arrive(down(b"", size) + stock) == (b"\\2", []), size
assert arrive(down(b"early") + stock, window=None) == (b"\\2", [])
arrive(down(b"counted"))
references = sys.getrefcount(got[0])
assert references == 2, references

for message in (b"", b"\\0\\xff\\0", b"x" * 288):
    assert net.SendM2PetsPacket(message) is True
    assert net.frame(None, b"", False)[1] == struct.pack(
        "<%sHH288s" % form, number, frame_bytes + 290, len(message), message)
for wrong in (b"x" * 289, 5, None):
    try:
        net.SendM2PetsPacket(wrong)
        assert False, wrong
    except (ValueError, TypeError):
        pass
arrive(b"", is_warping=True)
assert net.SendM2PetsPacket(b"x") is False and net.frame(None, b"", False)[1] == b""
"""

SIZES = """
#include <cstdio>
#include "InstanceBase.cpp"
#include "InstanceBaseBattle.cpp"
#include "PythonTextTail.cpp"
int main()
{
    const CInstanceBase::SCreateData actors[] = {{1, 61500}, {1, 0}, {1, 60900}, {0, 61500}, {1, 60000}, {1, 65001}};
    CInstanceBase pooled, player;
    for (int i = 0; i < 6; ++i) {
        pooled.Create(actors[i]);
        pooled.Transform();
        pooled.Transform();
        const Matrix& world = pooled.m_GraphicThingInstance.world;
        std::printf("%g %g %g %g %g %d,", world.m[0][1], -world.m[1][0], world.m[2][2], world.m[3][0],
                    CPythonTextTail().RegisterTextTail(1, "Rexy", &pooled.m_GraphicThingInstance, 100),
                    player.CheckAdvancing(&pooled, 1) + pooled.CheckAdvancing(&player, 1));
    }
}
"""

NAME_TAGS = """
#include "PythonNetworkStreamPhaseGameActor.cpp"
int main()
{
    const int types[] = {1, 1, 0};
    const TPacketGCCharacterAdditionalInfo sent[] = {{"Rexy", {41, 61000}}, {"Smith", {41, 0}}, {"Ayla", {41, 61000}}};
    for (int i = 0; i < 3; ++i) {
        announced.m_bType = types[i];
        CPythonNetworkStream::Instance().in.assign((const char*) &sent[i], sizeof sent[i]);
        CPythonNetworkStream::Instance().RecvCharacterAdditionalInfo();
        std::printf("%s %u,", shown.m_stName.c_str(), shown.m_dwLevel);
    }
}
"""


@pytest.mark.parametrize("is_wide", [False, True], ids=["1-byte headers", "2-byte headers"])
def test_the_envelope_carries_any_bytes_and_leaves_other_packets_alone(tmp_path, client_python, is_wide):
    source = Client(tmp_path).source
    if is_wide:
        write(source, {"Packet.h": WIDE_PACKETS})
        for file in [*source.glob("PythonNetworkStream.*"), source / "PythonNetworkStreamModule.cpp"]:
            replace(file, "CheckPacket", "DispatchPacket")
    merge("apply", source)
    include = subprocess.check_output([client_python, "-c", "import sysconfig; print(sysconfig.get_path('include'))"])
    subprocess.run(["c++", *FLAGS, *["-std=c++11"] * (client_python == sys.executable), "-isystem", include.strip(),
                    "-shared", "-fPIC", "-o", "net.so", *source.glob("PythonNetworkStream*.cpp")],
                   cwd=source, check=True)
    subprocess.run([client_python, "-c", SCENES, *(["3328", "H"] if is_wide else ["176", "B"])], cwd=source, check=True)


def test_only_an_npc_with_the_pet_mark_is_scaled_once_with_its_name_and_blocks_nobody(tmp_path):
    source = Client(tmp_path).source
    merge("apply", source, "--pet-size")
    write(source, {"sizes.cpp": SIZES})
    subprocess.run(["c++", *FLAGS, "sizes.cpp"], cwd=source, check=True)
    assert subprocess.check_output([source / "a.out"], text=True) == (
        "1.5 1.5 1.5 7 150 0,1 1 1 7 100 2,0.9 0.9 0.9 7 90 0," + "1 1 1 7 100 2," * 3)


def test_a_pet_keeps_its_name_and_gets_its_level_where_other_npcs_are_named_by_their_proto(tmp_path):
    source = Client(tmp_path).source
    merge("apply", source)
    write(source, {"StdAfx.h": "#include <cstdio>\n#include <cstring>\n#include <string>\nstruct PyObject;\n",
                   "tags.cpp": NAME_TAGS})
    subprocess.run(["c++", *FLAGS, "tags.cpp"], cwd=source, check=True)
    assert subprocess.check_output([source / "a.out"], text=True) == "Rexy 41,proto 0,Ayla 0,"
