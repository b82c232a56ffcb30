// The client's side of the envelope: one packet each way, whose contents only Python reads.
//
// It is all in this header, so no project file changes, and it is C++03, for Visual Studio 2008 and later.
// docs/real-servers.md specifies the frames, and docs/client-patch.md says where the two hooks go.
#pragma once

#include <cstddef>
#include <vector>

#include "../PythonNetworkStream.h"
#include "headers.h"  // written by `m2pets merge`

namespace m2pets {
namespace envelope {

const std::size_t kHeaderBytes = sizeof(TPacketHeader);
const std::size_t kSizeBytes = 2;
const std::size_t kFrameBytes = kHeaderBytes + kSizeBytes;
const std::size_t kRequestBytesMax = 288;

inline std::size_t read_little_endian(const char* bytes, std::size_t count) {
    std::size_t value = 0;
    while (count > 0) value = 256 * value + static_cast<unsigned char>(bytes[--count]);
    return value;
}

inline void append_little_endian(std::vector<char>& out, std::size_t value, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) out.push_back(static_cast<char>((value >> (8 * i)) & 0xFF));
}

// The game window outlives its connection in a warp, and the next core has had no hello.
inline bool& is_warping() {
    static bool warping = false;
    return warping;
}

// net.SendM2PetsPacket(message). No sequence byte follows: the server registers the packet without one.
inline PyObject* send_message(PyObject*, PyObject* message) {
    char* bytes = NULL;
    Py_ssize_t length = 0;
    if (PyBytes_AsStringAndSize(message, &bytes, &length) < 0) return NULL;
    if (static_cast<std::size_t>(length) > kRequestBytesMax) {
        PyErr_SetString(PyExc_ValueError, "the message is too long for an envelope");
        return NULL;
    }
    const std::size_t size = kFrameBytes + kSizeBytes + kRequestBytesMax;
    std::vector<char> packet;
    append_little_endian(packet, M2PETS_HEADER_UP, kHeaderBytes);
    append_little_endian(packet, size, kSizeBytes);
    append_little_endian(packet, static_cast<std::size_t>(length), kSizeBytes);
    packet.insert(packet.end(), bytes, bytes + length);
    packet.resize(size);
    CPythonNetworkStream& stream = CPythonNetworkStream::Instance();
    return PyBool_FromLong(stream.IsOnline() && !is_warping() && stream.Send(static_cast<int>(size), &packet[0]));
}

// False until all of it has arrived.
inline bool receive(CPythonNetworkStream& stream, PyObject* game_window) {
    char frame[kFrameBytes];
    if (!stream.Peek(static_cast<int>(kFrameBytes), &frame[0])) return false;
    const std::size_t size = read_little_endian(frame + kHeaderBytes, kSizeBytes);
    if (size <= kFrameBytes) {
        TraceError("m2pets: dropped an envelope of %d bytes", static_cast<int>(size));
        return stream.Recv(static_cast<int>(kFrameBytes), &frame[0]);
    }
    std::vector<char> packet(size);
    if (!stream.Recv(static_cast<int>(size), &packet[0])) return false;
    PyObject* message = PyBytes_FromStringAndSize(&packet[kFrameBytes], static_cast<Py_ssize_t>(size - kFrameBytes));
    if (message != NULL) PyCallClassMemberFunc(game_window, "BINARY_M2PetsMessage", Py_BuildValue("(N)", message));
    return true;
}

}  // namespace envelope

// Takes the envelopes at the front of the stream, so the client's own tables never meet their header. True if one has
// only partly arrived: the caller must then wait too.
inline bool take_envelopes(CPythonNetworkStream& stream, PyObject* game_window, bool is_warping) {
    envelope::is_warping() = is_warping;
    char bytes[envelope::kHeaderBytes];
    while (stream.Peek(static_cast<int>(sizeof bytes), &bytes[0])) {
        const std::size_t header = envelope::read_little_endian(bytes, sizeof bytes);
        if (header == 0) {
            stream.Recv(static_cast<int>(sizeof bytes), &bytes[0]);  // the cipher's padding
        } else if (header != M2PETS_HEADER_DOWN) {
            return false;
        } else if (!envelope::receive(stream, game_window)) {
            return true;
        }
    }
    return false;
}

inline void add_natives(PyObject* net_module) {
    static PyMethodDef method = {"SendM2PetsPacket", envelope::send_message, METH_O, NULL};
    PyModule_AddObject(net_module, method.ml_name, PyCFunction_NewEx(&method, NULL, NULL));
}

}  // namespace m2pets
