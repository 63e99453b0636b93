// The default model of fitRegression, on standardised columns, in the non-centred form that suits Stan.
data {
  int n, p;
  matrix[n, p] x;
  vector[n] y;
  // Its place in `families`, from 0: gaussian, logistic, student-t, poisson, negative-binomial, cox, ordinal
  // and multinomial. Survival times have no ties, and come the latest first.
  int family;
  vector[family == 5 ? n : 0] status;
  int classes, clusters;
  array[clusters > 0 ? n : 0] int cluster;
  real tauScale, slabPrecision, clusterSdScale;
}
transformed data {
  array[n] int whole = to_int(to_array_1d(y));
  array[n] int codes = to_int(to_array_1d(y + 1));
  int predictors = family == 7 ? classes : 1;
}
parameters {
  vector[family == 5 || family == 6 ? 0 : predictors] intercept;
  // Flat, which is Jeffreys' prior on sigma.
  vector[family == 0 || family == 2] logSigma;
  vector<lower=0>[family == 4] rootInverseTheta;
  ordered[family == 6 ? classes - 1 : 0] cutpoints;
  vector<lower=0>[clusters > 0] clusterSd;
  vector[clusters] clusterScore;
  real<lower=0> tau;
  vector<lower=0>[p * predictors] lambda;
  vector[p * predictors] z;
}
transformed parameters {
  real sigma = exp(sum(logSigma));
  vector[p * predictors] beta = sigma * z .* inv_sqrt(inv_square(tau * lambda) + slabPrecision);
}
model {
  tau ~ cauchy(0, tauScale);
  lambda ~ cauchy(0, 1);
  z ~ std_normal();
  rootInverseTheta ~ exponential(1);
  clusterSd ~ student_t(3, 0, clusterSdScale);
  clusterScore ~ std_normal();
  vector[n] base = rep_vector(sum(intercept), n);
  if (clusters > 0) base += clusterSd[1] * clusterScore[cluster];

  if (family == 0) y ~ normal_id_glm(x, base, beta, sigma);
  else if (family == 1) whole ~ bernoulli_logit_glm(x, base, beta);
  else if (family == 2) y ~ student_t(4, base + x * beta, sigma);
  else if (family == 3) whole ~ poisson_log_glm(x, base, beta);
  else if (family == 4) whole ~ neg_binomial_2_log_glm(x, base, beta, inv_square(rootInverseTheta[1]));
  else if (family == 5) {
    vector[n] eta = base + x * beta;
    target += dot_product(status, eta - log(cumulative_sum(exp(eta))));
  } else if (family == 6) codes ~ ordered_logistic(base + x * beta, cutpoints);
  else {
    intercept ~ normal(0, 10);
    codes ~ categorical_logit_glm(x, intercept, to_matrix(beta, p, predictors));
  }
}
