"""Tiny servers, written for these tests: just enough of each dialect for the merger and a compiler."""
import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("M2PETS_BUILD", CHECKOUT / "build")).resolve()

SOURCES = {
    "stdafx.h": """\
#pragma once
#include <cstddef>
#include <vector>
typedef unsigned char BYTE;
enum { POINT_GOLD, POINT_EXP, POINT_HP };
class DESC {};
class CHARACTER;
typedef CHARACTER* LPCHARACTER;
typedef DESC* LPDESC;
class CHARACTER {
public:
    void ComputePoints();
    void Disconnect(const char* why);
    void Dead(LPCHARACTER killer, bool at_once);
    void Reward(bool with_items);
    bool Attack(LPCHARACTER target, BYTE skill);
    bool Damage(LPCHARACTER attacker, int amount, int kind);
    void SetMaxStamina(int) {}
    void PointChange(int, int, bool = false);
};
class CItem;
struct ITEM_MANAGER {
    static ITEM_MANAGER instance() { return {}; }
    void GracefulShutdown() {}
    bool CreateDropItem(LPCHARACTER, LPCHARACTER, std::vector<CItem*>& loot) { return !loot.empty(); }
};
struct CHARACTER_MANAGER { void GracefulShutdown() {} };
class CPacketInfo { public: void Set(int, int, const char*) {} };
struct CPacketInfoCG : CPacketInfo { CPacketInfoCG(); int size; };
struct CInputMain {
    int Analyze(LPDESC, BYTE, const char*);
    int Chat(LPCHARACTER, const char*, size_t);
    void ItemUse(LPCHARACTER, const char*);
    void UseSkill(LPCHARACTER, const char*);
    void ItemToItem(LPCHARACTER, const char*);
};
struct CInputDead { int Analyze(LPDESC, BYTE, const char*); };
inline void interpret_command(LPCHARACTER, const char*, size_t) {}
""",
    "packet.h": "enum\n{\n\tHEADER_CG_WAVE = 1,\n\tHEADER_GC_WAVE = 2,\n};\n",
    "main.cpp": """\
#include "stdafx.h"

void heartbeat(int beat);

void heartbeat(int beat)
{
\t(void) beat;
}

int main()
{
\tITEM_MANAGER goods;
\tCHARACTER_MANAGER people;
\theartbeat(1);
\tpeople.GracefulShutdown();
\tgoods.GracefulShutdown();
}
""",
    "packet_info.cpp": """\
#include "stdafx.h"

CPacketInfoCG::CPacketInfoCG()
{
\tSet(1, 4, "Wave");
}
""",
    "input_main.cpp": """\
#include "stdafx.h"

int CInputMain::Chat(LPCHARACTER who, const char * line, size_t length)
{
\tif (*line == '/')
\t{
\t\tinterpret_command(who, line + 1, length - 1);
\t}
\treturn 0;
}

void CInputMain::ItemUse(LPCHARACTER who, const char * bytes)
{
}

void CInputMain::ItemToItem(LPCHARACTER who, const char * bytes)
{
}

void CInputMain::UseSkill(LPCHARACTER caster, const char * spell)
{
}

int CInputMain::Analyze(LPDESC link, BYTE kind, const char * bytes)
{
\treturn 1;
}

int CInputDead::Analyze(LPDESC link, BYTE kind, const char * bytes)
{
\treturn 2;
}
""",
    "char.cpp": """\
#include "stdafx.h"

void CHARACTER::ComputePoints()
{
\tSetMaxStamina(5);
}

void CHARACTER::PointChange(int point, int change, bool shown)
{
}

void CHARACTER::Disconnect(const char * why)
{
}
""",
    "char_battle.cpp": """\
#include "stdafx.h"

void CHARACTER::Dead(LPCHARACTER killer, bool at_once)
{
}

void CHARACTER::Reward(bool with_items)
{
\tLPCHARACTER winner = this;
\tstd::vector<CItem*> loot;
\tif (ITEM_MANAGER::instance().CreateDropItem(this, winner, loot))
\t\tloot.clear();
}

bool CHARACTER::Attack(LPCHARACTER target, BYTE skill)
{
\treturn false;
}

bool CHARACTER::Damage(LPCHARACTER attacker, int amount, int kind)
{
\tPointChange(POINT_HP, -amount, false);
\treturn true;
}

void GiveExp(LPCHARACTER loser, LPCHARACTER winner, int gain)
{
\twinner->PointChange(POINT_GOLD, 1);
\twinner->PointChange(POINT_EXP, gain, true);
}
""",
}
HOOKED = [name for name in SOURCES if name.endswith(".cpp")]

COMMON = {
    "length.h": "enum EApplyTypes { APPLY_NONE, APPLY_MAX_HP,\n#ifdef WOLVES\nAPPLY_HOWL,\n#endif\nMAX_APPLY_NUM };\n",
    "tables.h": "enum { HEADER_GD_ITEM_FLUSH = 176 };\n",
}

MAKEFILE = """\
LIBS = -lm
CPPFILE = char.cpp char_battle.cpp\\
\t\tinput_main.cpp packet_info.cpp
OBJECTS := $(CPPFILE:%.cpp=obj/%.o)

game: $(OBJECTS) obj/main.o
\t$(CXX) $^ $(LIBS) -o $@

obj/%.o: %.cpp
\t$(CXX) -c $< -o $@
"""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode("latin-1") if isinstance(content, str) else content)


def replace(file, old, new):
    content = file.read_bytes().decode("latin-1")
    assert old in content
    file.write_bytes(content.replace(old, new).encode("latin-1"))


def snapshot(folder):
    return {path.relative_to(folder): (path.is_symlink(), path.stat().st_mode, path.is_file() and path.read_bytes())
            for path in folder.rglob("*")}


def merge(*arguments, checkout=CHECKOUT, status=0, path=os.defpath):
    """As from a bare checkout: -S hides every installed package. Gives all that was printed."""
    done = subprocess.run([sys.executable, "-S", "-B", checkout / "tools/merge.py", *arguments], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env={"PATH": path})
    assert done.returncode == status and "Traceback" not in done.stdout, done.stdout[-3000:]
    return done.stdout


class Tree:
    def __init__(self, top, source="server/game/src", common="server/common"):
        self.top = top
        self.source = top / source
        self.common = top / common
        write(self.source, {**SOURCES, "Makefile": MAKEFILE})
        write(self.common, COMMON)

    def run(self, action, *options, **how):
        return merge(action, self.top, *options, **how)

    def text(self, name):
        return (self.source / name).read_bytes().decode("latin-1")

    def edit(self, name, old, new):
        replace(self.source / name, old, new)

    def refused(self, *options, **how):
        """What `apply` says, having failed as `check` did and changed nothing."""
        before = snapshot(self.top)
        self.run("check", *options, status=1, **how)
        said = self.run("apply", *options, status=1, **how)
        assert snapshot(self.top) == before
        return said

    def compile(self, name, *flags):
        subprocess.run(["c++", "-std=c++11", "-fsyntax-only", "-w", *flags, name], cwd=self.source, check=True)

    def merged(self, name, *options):
        """The file's text once merged. It must compile, and a revert must restore the whole tree."""
        before = snapshot(self.top)
        self.run("apply", *options)
        text = self.text(name)
        if name.endswith(".cpp"):
            self.compile(name)
        self.run("revert")
        assert snapshot(self.top) == before
        return text
