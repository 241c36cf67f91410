#pragma once

#include <string>
#include <vector>

#include "files.hpp"

namespace tileloom::test {

/// Slices from the bottom up, each as picture() takes it.
Voxels model(const std::vector<std::vector<std::string>>& slices);

/// Little-endian, four bytes each.
std::string numbers(const std::vector<int>& values);
std::string chunk(const std::string& name, const std::string& content);
std::string vox_file(const std::string& chunks);

/// A file with one model and the default palette, made with none of the product's code.
std::string vox_of(const Voxels& voxels);

}  // namespace tileloom::test
