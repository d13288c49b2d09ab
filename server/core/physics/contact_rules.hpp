#pragma once

#include <vector>

#include "server/core/physics/bodies.hpp"

namespace lullaby::server {

// Decides what may touch what, and notes what the balls touch. The world is locked during a step,
// so its owner acts on the notes afterwards.
class ContactRules final : public b2ContactFilter, public b2ContactListener {
 public:
  struct Touch {
    const b2Body* ball;
    Label touched;
  };

  ContactRules();

  std::vector<Touch> touches;

  bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
  void BeginContact(b2Contact* contact) override;
  void PreSolve(b2Contact* contact, const b2Manifold* previous) override;
};

}  // namespace lullaby::server
