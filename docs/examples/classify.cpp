// classify model.onnx crops.rgb
// crops.rgb holds one or more crops of 200 x 200 pixels, as bytes: red, green, blue, rows from the top.
#include <onnxruntime_cxx_api.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <vector>

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("Usage: classify model.onnx crops.rgb");
  std::ifstream file(argv[2], std::ios::binary);
  if (!file) throw std::runtime_error("The crops cannot be read.");

  // Make the session once; path::c_str() is the wide string that ONNX Runtime wants on Windows.
  Ort::Env environment;
  Ort::Session session(environment, std::filesystem::path(argv[1]).c_str(), Ort::SessionOptions());

  const std::array<int64_t, 4> shape{1, 200, 200, 3};
  std::vector<uint8_t> pixels(200 * 200 * 3);
  const auto memory = Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault);
  const auto crop = Ort::Value::CreateTensor(memory, pixels.data(), pixels.size(), shape.data(), shape.size());
  const char* input = "crop";
  const char* output = "score";

  while (file.read(reinterpret_cast<char*>(pixels.data()), pixels.size())) {
    const auto results = session.Run(Ort::RunOptions(), &input, &crop, 1, &output, 1);
    const float score = results[0].GetTensorData<float>()[0];
    std::printf("%s %.6f\n", score > 0 ? "gangue" : "coal", score);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
