#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "shared/notation/abc/rhythm.hpp"
#include "shared/notation/abc/sheet.hpp"
#include "shared/notation/abc/staff.hpp"

namespace lullaby::abc {

// Follows a tune's fields, and so knows the staff on which its music is to be written.
// The text of the fields must outlive it. Throws InputError at one that it cannot read.
class Transcriber {
 public:
  static constexpr std::size_t max_voices = 100;

  void field(char name, std::string_view value);
  [[nodiscard]] bool in_body() const { return in_body_; }

  // The current voice's, for one more symbol. Only in the body.
  [[nodiscard]] Staff& staff();

  [[nodiscard]] Sheet finish();

 private:
  struct VoiceInProgress {
    Staff staff;
    int parts_begun = 0;
  };

  [[nodiscard]] Notation& notation();
  void end_header();
  void set_tempo(Tempo tempo);
  void open_voices();
  void switch_voice(std::string_view value);
  void set_play_order(std::string_view value);
  void begin_part(std::string_view value);

  Sheet sheet_;
  bool in_body_ = false;
  Notation header_;  // What each voice starts with.
  Tempo header_tempo_;
  std::vector<std::string_view> header_voices_;
  std::vector<VoiceInProgress> voices_;
  std::map<std::string_view, std::size_t> voice_numbers_;
  std::size_t current_ = 0;
  std::set<char> ordered_parts_;
  char part_ = '\0';
  int parts_begun_ = 0;
  SymbolBudget budget_;
};

}  // namespace lullaby::abc
