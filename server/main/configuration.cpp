#include "server/main/configuration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <regex>

#include "shared/base/input_error.hpp"
#include "shared/base/text.hpp"

namespace lullaby {
namespace {

std::string from_environment(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

// CLI11's own format would take [::]:7707, or a path with a space in it, for a list.
class ConfigLines final : public CLI::ConfigBase {
 public:
  explicit ConfigLines(const CLI::App& app) : app_{app} {}

  std::vector<CLI::ConfigItem> from_config(std::istream& file) const override {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::size_t longest_line = 4096;
    const std::regex setting{R"(([\w-]+) *= *(["']?)(.*?)\2( +#.*)?)"};
    std::vector<CLI::ConfigItem> found;
    int number = 0;
    for (std::string line; std::getline(file, line);) {
      const auto bad_line = [at = ++number](const std::string& cause) {
        return InputError{fmt::format("line {} of the config file: {}", at, cause)};
      };
      if (line.size() > longest_line) throw bad_line("it is too long");
      if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
      line = plain_line(line, longest_line);
      if (line.empty() || line.starts_with('#')) continue;

      std::smatch parts;
      if (!std::regex_match(line, parts, setting)) throw bad_line("expected NAME = VALUE");
      std::string name = parts[1];
      std::ranges::replace(name, '_', '-');
      const CLI::Option* option = app_.get_option_no_throw("--" + name);
      if (option == nullptr || !option->get_configurable()) {
        throw bad_line(fmt::format("there is no setting called {}; --help lists them", name));
      }
      if (std::ranges::count(found, name, &CLI::ConfigItem::name) > 0) {
        throw bad_line(name + " is already set");
      }
      // An empty value means the default, where CLI11 would take it as yes to --open.
      if (parts.length(3) > 0 && from_environment(option->get_envname()).empty()) {
        found.push_back({.name = name, .inputs = {parts[3]}});
      }
    }
    return found;
  }

 private:
  const CLI::App& app_;
};

}  // namespace

void accept_environment_and_config(CLI::App& app) {
  // CLI11 reads the file before it looks at the environment.
  const std::string file = from_environment("LULLABY_CONFIG");
  app.set_config("--config", file, "A file of NAME = VALUE lines, such as listen = [::]:7707",
                 !file.empty())
      ->type_name("FILE");
  app.config_formatter(std::make_shared<ConfigLines>(app));

  for (CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr()) continue;
    std::string name = "LULLABY_" + option->get_lnames().front();
    for (char& c : name) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
    option->envname(name);
  }
}

}  // namespace lullaby
