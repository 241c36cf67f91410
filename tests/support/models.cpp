#include "models.hpp"

namespace tileloom::test {

Voxels model(const std::vector<std::vector<std::string>>& slices) {
  Voxels voxels;
  for (const auto& rows : slices) voxels.push_back(picture(rows));
  return voxels;
}

std::string numbers(const std::vector<int>& values) {
  return {reinterpret_cast<const char*>(values.data()), 4 * values.size()};
}

std::string chunk(const std::string& name, const std::string& content) {
  return name + numbers({static_cast<int>(content.size()), 0}) + content;
}

std::string vox_file(const std::string& chunks) {
  return std::string("VOX ").append(numbers({150})).append("MAIN") +
         numbers({0, static_cast<int>(chunks.size())}) + chunks;
}

std::string vox_of(const Voxels& voxels) {
  const int width = voxels[0].width();
  const int height = voxels[0].height();
  const auto depth = static_cast<int>(voxels.size());
  std::vector<int> packed{0};
  for (int index = 0; index < width * height * depth; ++index) {
    const int x = index % width;
    const int y = index / width % height;
    const int z = index / width / height;
    const Color color = voxels[z].at(x, height - 1 - y);
    const int number =
        1 + (255 - color.red) / 51 * 36 + (255 - color.green) / 51 * 6 + (255 - color.blue) / 51;
    if (color.alpha > 0) packed.push_back(x | y << 8 | z << 16 | number << 24);
  }
  packed[0] = static_cast<int>(packed.size()) - 1;
  return vox_file(chunk("SIZE", numbers({width, height, depth})) + chunk("XYZI", numbers(packed)));
}

}  // namespace tileloom::test
