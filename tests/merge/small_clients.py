"""A tiny client, written for these tests. Its source builds into a Python extension that stands for `net`."""
from small_trees import BUILD, merge, snapshot, write

ACTOR_PACKET = """\
enum { CHR_EQUIPPART_HEAD, CHR_EQUIPPART_HAIR };
struct TPacketGCCharacterAdditionalInfo { char name[25]; unsigned short awPart[2]; };
"""
SOURCES = {
    "StdAfx.h": """\
#pragma once
#include <Python.h>
#include <cstdio>
#include <cstring>
#include <string>
inline void TraceError(const char* format, int number) { std::fprintf(stderr, format, number); }
inline bool PyCallClassMemberFunc(PyObject* object, const char* name, PyObject* arguments)
{
\tPyObject* method = object ? PyObject_GetAttrString(object, name) : NULL;
\tPyObject* result = method ? PyObject_CallObject(method, arguments) : NULL;
\tPy_XDECREF(result);
\tPy_XDECREF(method);
\tPy_DECREF(arguments);
\treturn true;
}
""",
    "Packet.h": "#pragma once\ntypedef unsigned char TPacketHeader;\n"
                "enum { HEADER_CG_WAVE = 1, HEADER_GC_WAVE = 2 };\n" + ACTOR_PACKET,
    "PythonNetworkStream.h": """\
#pragma once
#include "Packet.h"
class CPythonNetworkStream
{
public:
\tenum { PHASE_WINDOW_GAME };
\tstatic CPythonNetworkStream& Instance() { static CPythonNetworkStream one; return one; }
\tbool Peek(int size, char* to) { return size <= (int) in.size() && std::memcpy(to, in.data(), size); }
\tbool Recv(int size, char* to) { return Peek(size, to) && (in.erase(0, size), true); }
\tbool Send(int size, const char* from) { out.append(from, size); return true; }
\tbool IsOnline() { return true; }
\tbool CheckPacket(TPacketHeader* header);
\tbool RecvCharacterAdditionalInfo();
\tstd::string in, out;
\tbool warping;
\tPyObject* m_apoPhaseWnd[1];
private:
\tbool __DirectEnterMode_IsSet() { return warping; }
};
""",
    "PythonNetworkStream.cpp": """\
#include "StdAfx.h"
#include "PythonNetworkStream.h"

bool CPythonNetworkStream::CheckPacket(TPacketHeader * header)
{
\treturn Recv(sizeof *header, (char*) header);
}
""",
    "PythonNetworkStreamPhaseGameActor.cpp": """\
#include "StdAfx.h"
#include "PythonNetworkStream.h"
#include "InstanceBase.h"

struct Actor { int m_bType; std::string m_stName; unsigned m_dwLevel; } announced, shown;
static void __RecvCharacterAppendPacket(Actor* actor) { shown = *actor; }

// As many clients do, it names an NPC by its proto.
bool CPythonNetworkStream::RecvCharacterAdditionalInfo()
{
\tTPacketGCCharacterAdditionalInfo details;
\tif (!Recv(sizeof details, (char*) &details))
\t\treturn false;
\tActor actor = announced;
\tactor.m_stName = actor.m_bType == CActorInstance::TYPE_NPC ? "proto" : details.name;
\t__RecvCharacterAppendPacket(&actor);
\treturn true;
}
""",
    "InstanceBaseBattle.cpp": """\
#include "InstanceBase.h"

bool CInstanceBase::CheckAdvancing(CInstanceBase* others, int count)
{
\tfor (int i = 0; i < count; ++i)
\t{
\t\tif (m_GraphicThingInstance.TestActorCollision(others[i].m_GraphicThingInstance))
\t\t\treturn true;
\t}
\treturn false;
}
""",
    "PythonTextTail.cpp": """\
#include "InstanceBase.h"

struct CPythonTextTail { float RegisterTextTail(int, const char*, CGraphicObjectInstance*, float); };

float CPythonTextTail::RegisterTextTail(int vid, const char* text, CGraphicObjectInstance* owner, float height)
{
\treturn height;
}
""",
    "PythonNetworkStreamModule.cpp": """\
#include "StdAfx.h"
#include "PythonNetworkStream.h"

// frame(window, arriving bytes, is warping) gives the headers that the client's own code saw, and what was sent.
static PyObject* frame(PyObject*, PyObject* arguments)
{
\tCPythonNetworkStream& stream = CPythonNetworkStream::Instance();
\tPyObject* window = PyTuple_GET_ITEM(arguments, 0);
\tPyObject* arriving = PyTuple_GET_ITEM(arguments, 1);
\tstream.m_apoPhaseWnd[0] = window == Py_None ? NULL : window;
\tstream.in.append(PyBytes_AsString(arriving), PyBytes_Size(arriving));
\tstream.warping = PyTuple_GET_ITEM(arguments, 2) == Py_True;
\tstd::string seen, sent;
\tfor (TPacketHeader header; stream.CheckPacket(&header);) seen += (char) header;
\tsent.swap(stream.out);
\treturn Py_BuildValue("(NN)", PyBytes_FromStringAndSize(seen.data(), seen.size()),
\t\tPyBytes_FromStringAndSize(sent.data(), sent.size()));
}

static PyMethodDef methods[] = {{"frame", frame, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyObject* made;

extern "C" void initnet()
{
#if PY_MAJOR_VERSION == 2
\tPyObject* module = made = Py_InitModule("net", methods);
#else
\tstatic PyModuleDef definition = {PyModuleDef_HEAD_INIT, "net", NULL, -1, methods};
\tPyObject* module = made = PyModule_Create(&definition);
#endif
#ifdef NEVER
\tPyModule_AddIntConstant(module, "NEVER", 0);
#endif
\tPyModule_AddIntConstant(module, "ALWAYS", 1);
}

extern "C" PyObject* PyInit_net() { initnet(); return made; }
""",
    "InstanceBase.h": """\
#pragma once
struct Matrix { float m[4][4]; };
struct CGraphicObjectInstance {};
struct CActorInstance : CGraphicObjectInstance
{
\tenum { TYPE_PC, TYPE_NPC };
\tconst Matrix& GetWorldMatrix() { return world; }
\tvoid INSTANCEBASE_Transform() {}
\tbool TestActorCollision(CActorInstance&) { return true; }
\tMatrix world;
};
struct CInstanceBase
{
\tstruct SCreateData { int m_bType; unsigned m_dwHair; };
\tbool Create(const SCreateData& data);
\tvoid Transform();
\tbool CheckAdvancing(CInstanceBase* others, int count);
\tCActorInstance m_GraphicThingInstance;
};
""",
    "InstanceBase.cpp": """\
#include "InstanceBase.h"

bool CInstanceBase::Create(const SCreateData& data)
{
\tconst Matrix turned = {{{0, 1, 0, 0}, {-1, 0, 0, 0}, {0, 0, 1, 0}, {7, 8, 9, 1}}};
\tm_GraphicThingInstance.world = turned;
\treturn true;
}

void CInstanceBase::Transform()
{
\tm_GraphicThingInstance.INSTANCEBASE_Transform();
}
""",
}
WIDE_PACKETS = """\
#pragma once
typedef unsigned short TPacketHeader;
namespace CG { const int WAVE = 0x0101; const int BOW = 0x0102; }
namespace GC { const int NOD = 0x0201; }
""" + ACTOR_PACKET

ROOT = {
    "ui.py": "import app\nPAGE = app.GetDefaultCodePage()\n",
    "game.py": """\
# -*- coding: latin-1 -*-
import net  # \xb0\xa1

class Other:
\tdef Open(self):
\t\tnet.SendEnterGamePacket()

class GameWindow:
\tdef Open(self):
\t\tself.motto = '''
def Close(self):
'''
\t\tnet.SendEnterGamePacket()
\t\tself.is_open = True

\tdef Close(self):
# a comment at the margin
\t\tself.is_open = False
""",
    "uiinventory.py": """\
import net

class InventoryWindow:
\tdef RefreshBagSlotWindow(self):
\t\tif not self:
\t\t\tself.wndItem.RefreshSlot()
\t\tself.wndItem.RefreshSlot()
\t\tif not self:
\t\t\tself.wndItem.RefreshSlot()

\tdef __UseItem(self, cell):
\t\treturn "used"

\tdef __DropSrcItemToDestItemInInventory(self, vnum,
\t\t\tsource, target=(1, 2)):
\t\treturn "dropped"

\tdef __IsUsableItemToItem(self, vnum, source):
\t\treturn False

\tdef __CanUseSrcItemToDstItem(self, vnum, source, target):
\t\treturn False
""",
    "uitooltip.py": "import net\r\nclass ItemToolTip:\r\n  def AddItemData(me, vnum, sockets, more=0):\r\n    return 1",
    "npclist.txt": "0\tpony_normal\tpony\r\n101\tdog\t\r\n5101\tape\t\r\n9006\tlady\t\r\n34001\tbird\t",
}

LOCALES = {
    "common/item_list.txt": "10\tWEAPON\ticon/item/sword.tga\tsword.gr2\n50300\tETC\ticon/item/tome.tga\n",
    "en/itemdesc.txt": "10\tSword\tSharp.\n",
    "tr/itemdesc.txt": "10\tK\xfdl\xfd\xe7\tKeskin.\r\n",
    "ro/itemdesc.txt": "10\tSabie\tAscu\xfeit\xe3.\r\n",
    "ae/itemdesc.txt": "10\tسيف\tحاد.\n".encode(),
    "ru/itemdesc.txt": "10\tМеч\tОстрый.\n".encode("cp1251"),
}


class Client:
    def __init__(self, top):
        self.top = top
        self.source = top / "client/src/UserInterface"
        self.root = top / "client/pack/root"
        self.locales = top / "client/pack/locale"
        for folder, files in ((self.source, SOURCES), (self.root, ROOT), (self.locales, LOCALES)):
            write(folder, files)

    def run(self, action, *options, **how):
        return merge(action, self.top, *options, path=str(BUILD / "bin"), **how)

    def refused(self, *options):
        """What `apply` says, having changed nothing."""
        before = snapshot(self.top)
        said = self.run("apply", *options, status=1)
        assert snapshot(self.top) == before
        return said
