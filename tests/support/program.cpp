#include "program.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>

namespace tileloom::test {

Ran Program::shell(const std::string& line) const {
  const Scratch logs;
  // NOLINTNEXTLINE(bugprone-command-processor): these tests are lines of shell.
  const int status = std::system(
      fmt::format("export T='{}' C='{}' E='{}'; cd '{}' && ({}\n) >'{}' 2>'{}' </dev/null",
                  TILELOOM_PROGRAM, in_project("tests/cases").string(),
                  in_project("examples").string(), folder.path().string(), line,
                  (logs / "out").string(), (logs / "err").string())
          .c_str());
  return {WEXITSTATUS(status), logs.read("out"), logs.read("err")};
}

Json Program::node(const std::string& script) const {
  const Ran ran = shell("NODE_PATH='" NPM_MODULES "' node -e '" + script + "'");
  EXPECT_EQ(ran.err, "");
  return parse_json(ran.out);
}

Json Program::validate_glb(const std::string& name) const {
  return node(R"(require("gltf-validator").validateBytes(new Uint8Array(fs.readFileSync(")" + name +
              R"("))).then(report => console.log(JSON.stringify(report))))");
}

}  // namespace tileloom::test
