# Times farrier beside brms on one model: low birth weight in MASS::birthwt, with a regularised horseshoe.
# Run it with Rscript, with both packages installed. Every chain runs in this process, on one core.

births <- transform(MASS::birthwt, black = race == 2, other = race == 3)
x <- scale(births[c("age", "lwt", "black", "other", "smoke", "ptl", "ht", "ui", "ftv")])
births <- data.frame(low = births$low, x)

# The compiler is a child process, and its time counts.
seconds <- function(work) sum(system.time(work)[c("user.self", "sys.self", "user.child", "sys.child")])

own_seconds <- seconds(
  own <- farrier::farrier(low ~ ., births, expected_signals = 3, slab = 2, keep_draws = TRUE, seed = 1)
)

# The same prior on the effects. A slab with so many degrees of freedom is all but fixed.
horseshoe <- sprintf(
  "horseshoe(scale_global = %.10f, scale_slab = 2, df_slab = 1000, autoscale = FALSE)",
  own$fit$settings$tau_scale
)
prior <- brms::set_prior(horseshoe) + brms::set_prior("", class = "Intercept")
compile_seconds <- seconds(compiled <- brms::brm(low ~ ., births, brms::bernoulli(), prior, chains = 0))
their_seconds <- seconds(
  theirs <- update(compiled, chains = 4, cores = 1, seed = 1, refresh = 0, control = list(adapt_delta = 0.95))
)

effects <- function(fit) {
  draws <- posterior::subset_draws(posterior::as_draws_df(fit), paste0("b_", colnames(x)))
  posterior::summarise_draws(draws, "mean", "sd", "mcse_mean", "ess_bulk", "ess_tail", "rhat")
}
both <- list(farrier = effects(own), brms = effects(theirs))
print(data.frame(
  compiling = c(0, compile_seconds),
  sampling = c(own_seconds, their_seconds),
  least_ess = sapply(both, function(one) min(one$ess_bulk, one$ess_tail)),
  largest_rhat = sapply(both, function(one) max(one$rhat))
))
gaps <- both$farrier$mean - both$brms$mean
cat("Divergent transitions in brms:", rstan::get_num_divergent(theirs$fit), "\n")
cat("Largest gap between the means, in posterior sds:", max(abs(gaps) / both$brms$sd), "\n")
cat("Root mean square gap, in Monte Carlo errors:")
cat("", sqrt(mean(gaps^2 / (both$farrier$mcse_mean^2 + both$brms$mcse_mean^2))), "\n")
