#include "interrupt.hpp"

#include <atomic>
#include <csignal>
#include <iostream>

#include "tileloom/error.hpp"

namespace tileloom::cli {
namespace {

std::atomic<int> pending_signal = 0;

extern "C" void note_signal(int signal) { pending_signal = signal; }

}  // namespace

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    if (std::signal(signal, note_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // Past a quota on the size of files, a write then fails as it does on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
}

void stop_if_interrupted() {
  if (pending_signal != 0) throw Error("interrupted");
}

void die_if_interrupted() {
  if (pending_signal == 0) return;
  std::cout.flush();
  std::signal(pending_signal, SIG_DFL);
  std::raise(pending_signal);
}

std::streamsize InterruptibleBuffer::xsputn(const char* bytes, std::streamsize count) {
  return pending_signal != 0 ? 0 : sink_.sputn(bytes, count);
}

InterruptibleBuffer::int_type InterruptibleBuffer::overflow(int_type byte) {
  return sink_.sputc(traits_type::to_char_type(byte));
}

}  // namespace tileloom::cli
