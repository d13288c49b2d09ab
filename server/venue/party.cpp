#include "server/venue/party.hpp"

#include <algorithm>

namespace lullaby {

Party::Party(const Keepsake& keepsake, const Opening& opening, Tally& tally)
    : room_{keepsake, static_cast<std::uint32_t>(opening.id), opening.date},
      opening_{opening},
      tally_{tally} {
  opening_.time -= std::chrono::ceil<LocalTime::duration>(room_.snapshot()->tick - Tick{});
  broadcast_.publish(room_.snapshot());
}

std::optional<Guest*> Party::seat_player(Guest& guest, const pb::Hello& hello, LocalTime now) {
  const Seat seat = room_.join(
      {hello.name(), guest.identity, static_cast<Seat>(hello.preferred_seat())}, tick_at(now));
  if (seat == nobody) return std::nullopt;
  Guest* const replaced = player_at(seat);
  if (replaced != nullptr) {
    std::erase(players_, replaced);
    replaced->party = nullptr;
  } else {
    ++tally_.players;
  }
  guest.seat = seat;
  players_.push_back(&guest);
  welcome(guest, now);
  return replaced;
}

void Party::seat_spectator(Guest& guest, LocalTime now) {
  audience_.add(guest);
  ++tally_.spectators;
  room_.set_spectators(static_cast<int>(audience_.members().size()), tick_at(now));
  welcome(guest, now);
}

void Party::welcome(Guest& guest, LocalTime now) {
  guest.party = this;
  guest.joined_after = broadcast_.latest()->tick;
  pb::ServerMessage message;
  message.mutable_welcome()->set_seat(guest.seat);
  message.mutable_welcome()->set_opening(opening_.id);
  message.mutable_welcome()->set_room_time_us(microseconds_at(now));
  guest.channel.send(frame_of(message));
}

void Party::remove(Guest& guest, bool for_good, LocalTime now) {
  guest.party = nullptr;
  if (guest.seat == nobody) {
    audience_.remove(guest);
    --tally_.spectators;
    room_.set_spectators(static_cast<int>(audience_.members().size()), tick_at(now));
    return;
  }
  std::erase(players_, &guest);
  --tally_.players;
  if (for_good) {
    room_.leave(guest.seat, tick_at(now));
  } else {
    room_.connection_lost(guest.seat, tick_at(now));
  }
}

void Party::submit(const Guest& guest, Command command, LocalTime now) {
  room_.submit(guest.seat, std::move(command), tick_at(now));
}

void Party::answer(Guest& guest, const pb::Ping& ping, LocalTime now) const {
  pb::ServerMessage message;
  message.mutable_pong()->set_client_time_us(ping.client_time_us());
  message.mutable_pong()->set_room_time_us(microseconds_at(now));
  guest.channel.send(frame_of(message));
}

void Party::catch_up(Guest& guest) { broadcast_.serve(guest); }

std::optional<LocalTime> Party::next_tick() const {
  const std::optional<Tick> tick = room_.next_tick();
  if (!tick) return std::nullopt;
  // From the tick's number, never from the last wake-up, so that no error builds up.
  return opening_.time + std::chrono::ceil<LocalTime::duration>(tick->time_since_epoch());
}

std::vector<Refusal> Party::tick(LocalTime now) {
  std::vector<Refusal> refusals = room_.advance_to(tick_at(now));
  publish();
  return refusals;
}

void Party::close() {
  room_.close(/*for_good=*/deserted());
  publish();
}

void Party::publish() {
  if (room_.snapshot() == broadcast_.latest()) return;
  broadcast_.publish(room_.snapshot());
  audience_.start_round();
}

void Party::serve_players() {
  for (Guest* player : players_) broadcast_.serve(*player);
}

Guest* Party::player_at(Seat seat) const {
  const auto found = std::ranges::find(players_, seat, &Guest::seat);
  return found == players_.end() ? nullptr : *found;
}

std::vector<Guest*> Party::guests() const {
  std::vector<Guest*> guests = audience_.members();
  guests.insert(guests.end(), players_.begin(), players_.end());
  return guests;
}

Tick Party::tick_at(LocalTime now) const {
  return Tick{std::chrono::floor<Ticks>(now - opening_.time)};
}

std::int64_t Party::microseconds_at(LocalTime now) const { return (now - opening_.time) / 1us; }

}  // namespace lullaby
