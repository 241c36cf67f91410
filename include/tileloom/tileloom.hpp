#pragma once

// IWYU pragma: begin_exports
#include "tileloom/check.hpp"
#include "tileloom/error.hpp"
#include "tileloom/files.hpp"
#include "tileloom/generate.hpp"
#include "tileloom/limits.hpp"
#include "tileloom/mesh.hpp"
#include "tileloom/parameters.hpp"
#include "tileloom/recipe.hpp"
#include "tileloom/stream.hpp"
#include "tileloom/world.hpp"
// IWYU pragma: end_exports
