#pragma once

#include <string>
#include <string_view>

#include "shared/base/time.hpp"

namespace lullaby::client {

// The way to the server. No call comes back into the handler before it has returned.
class Connection {
 public:
  class Handler {
   public:
    virtual ~Handler() = default;
    virtual void on_connected(LocalTime now) = 0;
    virtual void on_progress(LocalTime now) = 0;  // Part of a message has come.
    virtual void on_message(std::string_view bytes, LocalTime now) = 0;
    virtual void on_lost(const std::string& reason, LocalTime now) = 0;
  };

  virtual ~Connection() = default;
  virtual void connect() = 0;
  virtual void send(std::string bytes) = 0;
  // Who is to blame, if it has taken too long.
  [[nodiscard]] virtual std::string holdup() const { return "the server does not answer"; }
  virtual void disconnect() = 0;  // The handler hears no more of that connection.
};

}  // namespace lullaby::client
