#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "server/core/manager/inviter.hpp"
#include "server/io/access/keyring.hpp"

namespace lullaby::server {

class QrInviter final : public Inviter {
 public:
  // `own_address` stands in for a guest's that would be of no use to anyone else.
  QrInviter(const Keyring* keyring, std::function<std::string()> own_address)
      : keyring_{keyring}, own_address_{std::move(own_address)} {}

  [[nodiscard]] pb::Invitation invite(std::string_view room,
                                      std::string_view address) const override;

 private:
  const Keyring* keyring_;
  std::function<std::string()> own_address_;
};

}  // namespace lullaby::server
