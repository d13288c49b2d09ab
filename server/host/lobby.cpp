#include "server/host/lobby.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include <boost/beast/websocket/rfc6455.hpp>
#include <boost/url/parse.hpp>

#include "shared/base/input_error.hpp"
#include "shared/room/room_name.hpp"

namespace lullaby {
namespace {

using boost::asio::ip::tcp;
using Status = boost::beast::http::status;

std::vector<std::string> path_of(const Request& request) {
  const auto url = boost::urls::parse_origin_form(request.target());
  if (!url) return {};
  return {url->segments().begin(), url->segments().end()};
}

bool is_path(const std::vector<std::string>& path, std::string_view name) {
  return path.size() == 1 && path.front() == name;
}

}  // namespace

Lobby::Lobby(const ServerOptions& options, Turnstile& turnstile, Keyring* keyring, Metrics& metrics,
             std::span<const std::unique_ptr<Shard>> shards)
    : turnstile_{turnstile},
      keyring_{keyring},
      metrics_{metrics},
      shards_{shards},
      door_{io_, options.listen, [this](tcp::socket socket) { meet(std::move(socket)); }} {
  if (!options.metrics_listen.empty()) {
    metrics_door_.emplace(io_, options.metrics_listen, [this](tcp::socket socket) {
      answer_one_request(std::move(socket), [this](const Request& request, tcp::socket&) {
        return is_path(path_of(request), "metrics") ? Reply{Status::ok, metrics_.text()}
                                                    : Reply{Status::not_found, "try /metrics\n"};
      });
    });
  }
  if (keyring_ != nullptr && options.state_dir) watch_revocations();
  thread_ = std::thread{[this] { io_.run(); }};
}

Lobby::~Lobby() {
  io_.stop();
  thread_.join();
}

void Lobby::meet(tcp::socket socket) {
  boost::system::error_code already_gone;
  const tcp::endpoint peer = socket.remote_endpoint(already_gone);
  if (already_gone) return;
  Turnstile::Ticket ticket = turnstile_.enter(peer.address());
  if (!ticket.place) {
    metrics_.refused(Cause::full);
    return;
  }
  answer_one_request(std::move(socket),
                     [this, ticket = std::move(ticket)](Request& request, tcp::socket& asking) {
                       return route(request, asking, ticket);
                     });
}

std::optional<Reply> Lobby::route(Request& request, tcp::socket& socket,
                                  const Turnstile::Ticket& ticket) {
  std::vector<std::string> path = path_of(request);
  if (is_path(path, "healthz")) return Reply{Status::ok, "ok\n"};
  if (!ready_) return Reply{Status::service_unavailable, "the server is restarting\n"};
  if (is_path(path, "readyz")) return Reply{Status::ok, "ready\n"};

  // Whatever comes before /rooms/ is a proxy's prefix.
  if (path.size() < 2 || path[path.size() - 2] != "rooms") {
    return Reply{Status::not_found, "a Cannon Lullaby link ends in /rooms/NAME\n"};
  }
  if (!boost::beast::websocket::is_upgrade(request)) {
    return Reply{Status::upgrade_required, "open this link with the lullaby program\n"};
  }
  if (!ticket.refusal.empty()) {
    metrics_.refused(Cause::full);
    return Reply{Status::service_unavailable, ticket.refusal + '\n'};
  }
  std::string& room = path.back();
  try {
    check_room_name(room);
  } catch (const InputError& error) {
    metrics_.refused(Cause::protocol);
    return Reply{Status::bad_request, std::string{error.what()} + '\n'};
  }

  if (keyring_ != nullptr) refresh_keys();  // A link made a moment ago must work.
  Shard& shard = *shards_[std::hash<std::string>{}(room) % shards_.size()];
  shard.take({door_.endpoint().protocol(), socket.release(), std::move(request), std::move(room),
              ticket.place});
  return std::nullopt;
}

void Lobby::watch_revocations() {
  revocations_timer_.expires_after(500ms);
  revocations_timer_.async_wait([this](boost::system::error_code cancelled) {
    if (cancelled) return;
    refresh_keys();
    watch_revocations();
  });
}

void Lobby::refresh_keys() {
  try {
    if (!keyring_->refresh()) return;
    spdlog::info("some links have been revoked");
    for (const std::unique_ptr<Shard>& shard : shards_) shard->dismiss_revoked();
  } catch (const std::exception& error) {
    if (std::exchange(last_complaint_, error.what()) == error.what()) return;
    metrics_.storage_failed();
    spdlog::error("{}", error.what());
  }
}

}  // namespace lullaby
