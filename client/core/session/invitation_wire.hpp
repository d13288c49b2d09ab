#pragma once

#include "client/core/session/invitation.hpp"

namespace lullaby::pb {
class Invitation;
}

namespace lullaby::client {

[[nodiscard]] Invitation decode_invitation(const pb::Invitation& message);  // Throws InputError.

}  // namespace lullaby::client
