#include "server/core/manager/audience.hpp"

namespace lullaby::server {

void Audience::add(Guest& guest) {
  guest.place = members_.size();
  members_.push_back(&guest);
  if (!guest.identity.empty()) by_identity_.emplace(guest.identity, &guest);
}

Guest* Audience::find(std::string_view identity) const {
  const auto found = by_identity_.find(identity);
  return found == by_identity_.end() ? nullptr : found->second;
}

// Whoever fills the gap may miss this round, but the departure itself brings another.
void Audience::remove(Guest& guest) {
  members_[guest.place] = members_.back();
  members_[guest.place]->place = guest.place;
  members_.pop_back();
  by_identity_.erase(guest.identity);
  unserved_ = std::min(unserved_, members_.size());
}

void Audience::serve(Broadcast& broadcast, int& budget) {
  constexpr std::size_t bytes_worth_a_send = 4096;
  for (; unserved_ > 0 && budget > 0; --unserved_) {
    if (next_ >= members_.size()) next_ = 0;
    budget -= 1 + static_cast<int>(broadcast.serve(*members_[next_++]) / bytes_worth_a_send);
  }
}

}  // namespace lullaby::server
