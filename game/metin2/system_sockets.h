// The few socket calls that differ between Unix and Windows. Only db_socket.cpp includes this.
#pragma once

#include <cstdint>
#include <system_error>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace m2pets {
namespace sockets {

#ifdef _WIN32

using Handle = SOCKET;
constexpr int kSendFlags = 0;

inline void start_up() {
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
}
inline std::intptr_t open_without_waiting(int family) {
    const SOCKET made = socket(family, SOCK_STREAM, 0);
    u_long on = 1;
    if (made != INVALID_SOCKET) ioctlsocket(made, FIONBIO, &on);
    return static_cast<std::intptr_t>(made);
}
inline void close(Handle handle) { closesocket(handle); }
inline int poll_now(pollfd& watched) { return WSAPoll(&watched, 1, 0); }
inline int last_error() { return WSAGetLastError(); }
inline bool means_try_later(int error) { return error == WSAEWOULDBLOCK; }
inline bool means_closed(int error) { return error == WSAECONNRESET || error == WSAECONNABORTED; }

#else

using Handle = int;
constexpr int kSendFlags = MSG_NOSIGNAL;

inline void start_up() {}
inline std::intptr_t open_without_waiting(int family) {
    return socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}
inline void close(Handle handle) { ::close(handle); }
inline int poll_now(pollfd& watched) { return poll(&watched, 1, 0); }
inline int last_error() { return errno; }
inline bool means_try_later(int error) { return error == EAGAIN || error == EINTR || error == EINPROGRESS; }
inline bool means_closed(int error) { return error == ECONNRESET || error == EPIPE; }

#endif

}  // namespace sockets
}  // namespace m2pets
