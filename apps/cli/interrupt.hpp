#pragma once

#include <streambuf>

/// Ctrl-C, put off until the files being written have been cleared away.
namespace tileloom::cli {

void defer_interrupts();

/// Throws Error if a signal has come.
void stop_if_interrupted();

/// If a signal has come, ends the program by it, as the shell expects.
void die_if_interrupted();

/// Passes bytes on until a signal comes, and then fails, which stops a long write.
class InterruptibleBuffer : public std::streambuf {
 public:
  explicit InterruptibleBuffer(std::streambuf& sink) : sink_(sink) {}

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  int_type overflow(int_type byte) override;

 private:
  std::streambuf& sink_;
};

}  // namespace tileloom::cli
