"""What a new install must do with NumPy alone."""

import farrier

data = farrier.simulate_regression(n=60, p=200, coefficients=[3, -2])
fit = farrier.fit_regression(data.x, data.y, expected_signals=5, threads=2)
print(fit.convergence.verdict, fit.coefficients.mean[:3])
assert abs(fit.coefficients.mean[:2] - [3, -2]).max() < 0.5

analysis = farrier.analyse_regression({"y": data.y, "a": data.x[:, 0], "b": data.x[:, 1]}, y="y")
print(analysis)
assert list(analysis.tables["coefficients"]["clarity"][1:3]) == ["clear", "clear"]
