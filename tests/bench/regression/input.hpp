#pragma once

#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <string>

#include "farrier/regression.hpp"

inline void readInto(std::vector<double>& values) {
  if (std::fread(values.data(), sizeof(double), values.size(), stdin) != values.size())
    throw std::runtime_error("The input is too short.");
}

/// The first two arguments are the rows and columns. Standard input holds x and then y, as raw doubles.
inline farrier::RegressionOptions readProblem(char** arguments) {
  const int rows = std::stoi(arguments[1]);
  farrier::RegressionOptions problem{.x = farrier::Matrix::zeros(rows, std::stoi(arguments[2])),
                                     .y = std::vector<double>(rows)};
  readInto(problem.x.values);
  readInto(problem.y);
  return problem;
}

inline double cpuSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }
