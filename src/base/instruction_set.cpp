#include "instruction_set.hpp"

namespace tileloom {

bool has_avx2() {
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
  // Highway's AVX2 code also uses these.
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma");
#else
  return false;
#endif
}

}  // namespace tileloom
