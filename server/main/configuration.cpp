#include "server/main/configuration.hpp"

#include <fmt/format.h>

#include "server/io/config/config_file.hpp"
#include "server/io/config/environment.hpp"

namespace lullaby::server {
namespace {

// CLI11's own format would take [::]:7707, or a path with a space in it, for a list.
class ConfigLines final : public CLI::ConfigBase {
 public:
  explicit ConfigLines(const CLI::App& app) : app_{app} {}

  std::vector<CLI::ConfigItem> from_config(std::istream& file) const override {
    std::vector<CLI::ConfigItem> found;
    for (const ConfigLine& line : read_config(file)) {
      const CLI::Option* option = app_.get_option_no_throw("--" + line.name);
      if (option == nullptr || !option->get_configurable()) {
        throw line.error(
            fmt::format("there is no setting called {}; --help lists them", line.name));
      }
      // An empty value means the default, where CLI11 would take it as yes to --open.
      if (!line.value.empty() && from_environment(line.name).empty()) {
        found.push_back({.name = line.name, .inputs = {line.value}});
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
  const std::string file = from_environment("config");
  app.set_config("--config", file, "A file of NAME = VALUE lines, such as listen = [::]:7707",
                 !file.empty())
      ->type_name("FILE");
  app.config_formatter(std::make_shared<ConfigLines>(app));

  for (CLI::Option* option : app.get_options()) {
    if (option != app.get_help_ptr()) option->envname(variable_for(option->get_lnames().front()));
  }
}

}  // namespace lullaby::server
