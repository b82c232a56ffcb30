// A host and a port, as config files give them.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace m2pets {

struct Endpoint {
    std::string host;
    std::uint16_t port;

    std::string text() const {
        return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
    }
};

// HOST or HOST:PORT. An IPv6 address needs brackets only before a port. Throws std::runtime_error.
inline Endpoint parse_endpoint(const std::string& text, std::uint16_t default_port) {
    const std::size_t colon = text.rfind(':');
    const bool has_port = colon != std::string::npos && (text.find(':') == colon || text[colon - 1] == ']');
    std::string host = has_port ? text.substr(0, colon) : text;
    if (host.size() > 2 && host.front() == '[' && host.back() == ']') host = host.substr(1, host.size() - 2);
    const std::string digits = has_port ? text.substr(colon + 1) : std::to_string(default_port);
    const bool is_number =
        !digits.empty() && digits.size() <= 5 && digits.find_first_not_of("0123456789") == std::string::npos;
    const int port = is_number ? std::stoi(digits) : 0;
    if (host.empty() || host.find_first_of(" \t,;[]/") != std::string::npos || port < 1 || port > 65535) {
        throw std::runtime_error("'" + text + "' is not one HOST or HOST:PORT");
    }
    return Endpoint{host, static_cast<std::uint16_t>(port)};
}

}  // namespace m2pets
