#pragma once

#include <gtest/gtest.h>

#include <string>

#include "files.hpp"
#include "json.hpp"

namespace tileloom::test {

struct Ran {
  int code = 0;
  std::string out;
  std::string err;
};

/// Tests of the program, each in a new folder.
class Program : public testing::Test {
 protected:
  /// Runs a line of shell in which $T is the program, $C the folder of cases and $E the examples.
  [[nodiscard]] Ran shell(const std::string& line) const;
  [[nodiscard]] Ran tileloom(const std::string& arguments) const {
    return shell("\"$T\" " + arguments);
  }

  /// What a script for Node prints, as JSON.
  [[nodiscard]] Json node(const std::string& script) const;
  /// The report of Khronos's glTF validator.
  [[nodiscard]] Json validate_glb(const std::string& name) const;

  Scratch folder;
};

}  // namespace tileloom::test
