#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lullaby {

// Collects what a reader skips, guesses or repairs. Each kind is told once, however often it
// occurs.
class Remarks {
 public:
  enum class Places { lines, bytes };

  Remarks(std::string_view file, Places places) : file_{file}, places_{places} {}

  // The phrase must outlive this. A place is a part of the file.
  void add(std::string_view phrase, std::string_view place = {});

  // Such as "Skipped words (line 7, and 2 more)."
  [[nodiscard]] std::vector<std::string> sentences() const;

 private:
  struct Kind {
    std::string_view phrase;
    std::string_view first_place;
    std::size_t more = 0;
  };

  std::string_view file_;
  Places places_;
  std::vector<Kind> kinds_;
};

}  // namespace lullaby
