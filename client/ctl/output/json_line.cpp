#include "client/ctl/output/json_line.hpp"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <system_error>

namespace lullaby::client::ctl {

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
  return add(key, boost::json::serialize(boost::json::string_view{value}));
}

JsonLine& JsonLine::whole(std::string_view key, std::int64_t value) {
  return add(key, std::to_string(value));
}

JsonLine& JsonLine::number(std::string_view key, double value) {
  return add(key, fmt::format("{:.3f}", value));
}

JsonLine& JsonLine::add(std::string_view key, std::string_view json) {
  members_ += fmt::format("{}\"{}\":{}", members_.empty() ? "" : ",", key, json);
  return *this;
}

void JsonLine::print() const {
  fmt::print("{{{}}}\n", members_);
  flush_output();
}

void flush_output() {
  if (std::fflush(stdout) != 0)
    throw std::system_error{errno, std::generic_category(), "cannot print"};
}

}  // namespace lullaby::client::ctl
