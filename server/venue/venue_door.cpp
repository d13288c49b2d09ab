// The Venue's dealings with guests.
#include <fmt/format.h>

#include <utility>

#include "server/venue/venue.hpp"
#include "shared/base/input_error.hpp"
#include "shared/wire/command_wire.hpp"

namespace lullaby {

namespace {

std::string what_is_wrong_with(std::string_view key) {
  if (key.empty()) return "this room needs a key: use the whole link, up to and after #";
  if (key.size() == Keyring::key_length) return "this link's key is wrong, or has been revoked";
  return fmt::format("this link's key is wrong: it should have {} characters after the #, not {}",
                     Keyring::key_length, key.size());
}

double cost_of(const pb::ClientMessage& message, std::size_t bytes) {
  return std::max(message.command().has_choose_tune() ? tune_change_cost : 1,
                  static_cast<double>(bytes) / 1024);
}

}  // namespace

void Venue::receive(Guest& guest, std::string_view bytes) {
  if (guest.phase == Guest::Phase::gone) return;
  pb::ClientMessage message;
  if (!message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    dismiss(guest, {Cause::protocol, "that was not a Cannon Lullaby message"});
  } else if (!guest.allowance.take(clock_(), cost_of(message, bytes.size()))) {
    dismiss(guest, {Cause::rate,
                    fmt::format("more than {} messages a second", max_messages_per_second), true});
  } else if (message.has_hello() != (guest.phase == Guest::Phase::expecting_hello)) {
    dismiss(guest, {Cause::protocol, "hello must be the first message, and come only once"});
  } else if (guest.phase == Guest::Phase::admitted) {
    handle(guest, message);
  } else if (guest.phase == Guest::Phase::waiting_for_room) {
    guest.early.push_back(std::move(message));
  } else if (const std::optional<Farewell> farewell = vet(guest, message.hello())) {
    dismiss(guest, *farewell);
  } else if (std::optional<std::string> reason = guest.channel.claim(guest.may_play)) {
    dismiss(guest, {Cause::full, std::move(*reason), true});
  } else {
    guest.early.push_back(std::move(message));
    book(guest);
  }
}

std::optional<Farewell> Venue::vet(Guest& guest, const pb::Hello& hello) const {
  if (hello.version() != pb::PROTOCOL_VERSION) {
    return Farewell{Cause::version,
                    fmt::format("the server speaks protocol version {} and this client version {}; "
                                "update the older one",
                                static_cast<int>(pb::PROTOCOL_VERSION), hello.version())};
  }
  if (winding_down_) return Farewell{Cause::shutdown, "the server is restarting", true};
  constexpr std::size_t max_identity_bytes = 32;
  guest.identity = hello.identity().substr(0, max_identity_bytes);
  guest.may_play = !hello.watch();
  if (rules_.keyring == nullptr) return std::nullopt;

  const std::optional<Pass> pass = rules_.keyring->check(guest.room, hello.key());
  if (!pass) return Farewell{Cause::key, what_is_wrong_with(hello.key())};
  guest.may_play = guest.may_play && pass->role == Role::play;
  guest.key_generation = pass->generation;
  return std::nullopt;
}

void Venue::book(Guest& guest) {
  auto found = rooms_.find(guest.room);
  if (found == rooms_.end()) {
    if (rules_.open_rooms.fetch_add(1) >= rules_.max_rooms) {
      --rules_.open_rooms;
      dismiss(guest,
              {Cause::full, fmt::format("the server is at its limit of {} rooms", rules_.max_rooms),
               true});
      return;
    }
    found = rooms_.try_emplace(guest.room).first;
    found->second.name = guest.room;
    ++tally_.rooms;
    archive_.load(guest.room,
                  [this, name = guest.room](const Archive::Result& loaded) { open(name, loaded); });
  }
  Booking& booking = found->second;
  if (booking.party) {
    admit(guest, booking);
  } else {
    guest.phase = Guest::Phase::waiting_for_room;
    booking.waiting.push_back(&guest);
  }
}

void Venue::admit(Guest& guest, Booking& booking) {
  const std::vector<pb::ClientMessage> early = std::exchange(guest.early, {});
  const auto turn_away = [&](int limit, const char* kind) {
    dismiss(guest, {Cause::full, fmt::format("the room is full: it has {} {}", limit, kind), true});
  };
  Party& party = *booking.party;
  guest.phase = Guest::Phase::admitted;
  const Farewell replaced_by_newer{.reason = "this client has joined again on another connection"};
  if (!guest.may_play) {
    if (Guest* older = party.audience().find(guest.identity)) dismiss(*older, replaced_by_newer);
    if (std::ssize(party.audience().members()) < rules_.max_spectators) {
      party.seat_spectator(guest, clock_());
    } else {
      turn_away(rules_.max_spectators, "spectators");
    }
  } else if (const std::optional<Guest*> replaced =
                 party.seat_player(guest, early.front().hello(), clock_());
             !replaced) {
    turn_away(max_players, "players");
  } else if (*replaced != nullptr) {
    dismiss(**replaced, replaced_by_newer);
  }
  if (guest.party == nullptr) return;
  for (const pb::ClientMessage& message : std::span{early}.subspan(1)) handle(guest, message);
  schedule(booking);
}

void Venue::handle(Guest& guest, const pb::ClientMessage& message) {
  if (message.has_ping()) {
    guest.party->answer(guest, message.ping(), clock_());
    return;
  }
  if (!message.has_command()) return;  // From a newer client, and safe to ignore.
  try {
    if (guest.seat == nobody) throw InputError{"a spectator can only watch"};
    guest.party->submit(guest, decode(message.command()), clock_());
    schedule(rooms_.find(guest.room)->second);
  } catch (const InputError& error) {
    refuse(guest, message.command().sequence(), error.what());
  }
}

void Venue::refuse(Guest& guest, std::uint32_t sequence, const std::string& reason) {
  rules_.metrics.refused(Cause::command);
  pb::ServerMessage message;
  message.mutable_refusal()->set_sequence(sequence);
  message.mutable_refusal()->set_reason(reason);
  guest.channel.send(frame_of(message));
}

void Venue::drained(Guest& guest) {
  if (guest.party != nullptr) guest.party->catch_up(guest);
}

void Venue::dismiss(Guest& guest, const Farewell& farewell) {
  if (guest.phase == Guest::Phase::gone) return;
  if (farewell.cause) rules_.metrics.refused(*farewell.cause);
  pb::ServerMessage message;
  message.mutable_farewell()->set_reason(farewell.reason);
  message.mutable_farewell()->set_try_again(farewell.try_again);
  guest.channel.send(frame_of(message));
  guest.channel.close(farewell);
  depart(guest, !farewell.try_again);
}

void Venue::depart(Guest& guest, bool for_good) {
  if (guest.phase == Guest::Phase::waiting_for_room) {
    std::erase(rooms_.find(guest.room)->second.waiting, &guest);
  } else if (guest.party != nullptr) {
    guest.party->remove(guest, for_good, clock_());
    schedule(rooms_.find(guest.room)->second);
  }
  guest.phase = Guest::Phase::gone;
  guest.baseline.reset();
}

void Venue::dismiss_revoked() {
  for (auto& [name, booking] : rooms_) {
    const std::uint32_t generation = rules_.keyring->generation(name);
    for (Guest* guest : booking.party ? booking.party->guests() : booking.waiting) {
      if (guest->key_generation.value_or(generation) != generation) {
        dismiss(*guest, {Cause::key, "this link has been revoked"});
      }
    }
  }
}

}  // namespace lullaby
