accent <- "#1f5fa8"
pale <- "#d3e1f2"

plot.farrier_regression <- function(
  x,
  which = c("coefficients", "curves", "check", "traces"),
  most = 25,
  ...
) {
  switch(
    match.arg(which),
    coefficients = plot_effects(effects_of(x), x$fit$coefficients, most, ...),
    curves = plot_smooths(
      x$tables[["smooths"]] %||% refuse("The fit has no curve. Add a term such as s(age)."),
      ...
    ),
    check = in_panels(x$check$panels, plot_check, ...),
    traces = in_panels(x$fit$traces, plot_trace, ...)
  )
  invisible(x)
}

plot.farrier_regression_fit <- function(x, most = 25, ...) {
  plot_effects(x$coefficients, x$coefficients, most, ...)
  invisible(x)
}

plot.farrier_means <- function(x, most = 25, ...) {
  table <- x$tables$estimates[x$rows, ]
  labels <- if (is.numeric(table[[1]])) row.names(table) else as.character(table[[1]])
  shown <- utils::head(order(table$lfsr), most)
  plot_intervals(table[shown, ], labels[shown], table$signal[shown] %in% "yes", "Shrunk estimate", ...)
  invisible(x)
}

plot.farrier_curve <- function(x, ...) {
  curve <- x$tables[["curve"]] %||% refuse("Only a curve of one input can be drawn.")
  input <- names(curve)[1]
  outcome <- attr(x, "table")[x$rows, attr(x, "outcome"), drop = FALSE]
  inputs <- attr(x, "table")[x$rows, input]
  # The core writes dates as text.
  if (is.character(curve[[1]])) {
    curve[[1]] <- as.Date(curve[[1]])
    inputs <- in_days(inputs)
  }
  plot_band(curve[[1]], curve, list(xlab = input, ylab = names(outcome), ylim = range(outcome)), ...)
  graphics::points(inputs, outcome[[1]], col = "grey40", cex = 0.6)
  invisible(x)
}

# An empty plot. The user's own arguments come before these `settings`.
frame_for <- function(x, y, settings, ...) {
  settings <- utils::modifyList(c(list(x = x, y = y, type = "n", bty = "l", las = 1), settings), list(...))
  do.call(plot, settings)
}

in_panels <- function(items, draw, ...) {
  if (length(items) > 1) {
    across <- min(3, ceiling(sqrt(length(items))))
    before <- graphics::par(mfrow = c(min(3, ceiling(length(items) / across)), across), mar = c(4, 4, 1, 1))
    on.exit(graphics::par(before))
  }
  for (item in items) {
    draw(item, ...)
  }
}

# Effects in different units share an axis only when each is scaled by its column's sd.
plot_effects <- function(table, coefficients, most, ...) {
  table <- table[utils::head(order(table$lfsr, na.last = NA), most), ]
  scale <- coefficients$column_sd[match(table$name, coefficients$name)]
  table[c("mean", "lower", "upper")] <- table[c("mean", "lower", "upper")] * scale
  plot_intervals(
    table,
    names_of_effects(table),
    table$clarity == "clear",
    "Effect per standard deviation",
    ...
  )
}

plot_intervals <- function(table, labels, is_clear, title, ...) {
  margins <- graphics::par("mai")
  margins[2] <- min(max(graphics::strwidth(labels, "inches")) + 0.4, graphics::par("fin")[1] / 2)
  before <- graphics::par(mai = margins)
  on.exit(graphics::par(before))
  heights <- rev(seq_along(labels))
  settings <- list(xlab = title, ylab = "", yaxt = "n")
  frame_for(range(0, table$lower, table$upper), c(0.5, length(labels) + 0.5), settings, ...)
  colours <- ifelse(is_clear, accent, "grey45")
  graphics::abline(v = 0, col = "grey75")
  graphics::axis(2, heights, labels, las = 1, tick = FALSE, gap.axis = -1)
  graphics::segments(table$lower, heights, table$upper, col = colours, lwd = 2)
  graphics::points(table$mean, heights, col = colours, pch = ifelse(is_clear, 19, 21), bg = "white")
}

plot_band <- function(at, band, settings, ...) {
  frame_for(range(at), range(band$lower, band$upper), settings, ...)
  graphics::polygon(c(at, rev(at)), c(band$lower, rev(band$upper)), col = pale, border = NA)
  graphics::lines(at, band$mean, col = accent, lwd = 2)
}

plot_smooths <- function(table, ...) {
  curves <- split(table, paste(table$predictor, table[["class"]]))
  in_panels(curves, function(curve) {
    settings <- list(xlab = curve$predictor[1], ylab = paste("Effect", curve[["class"]][1]))
    plot_band(curve$value, curve, settings, ...)
  })
}

plot_check <- function(panel, ...) {
  bins <- seq_along(panel$label)
  settings <- list(xlab = panel$by, ylab = panel$counted, xaxt = "n")
  frame_for(c(0.5, length(bins) + 0.5), range(0, panel$upper, panel$observed), settings, ...)
  graphics::axis(1, bins, panel$label)
  graphics::rect(bins - 0.35, panel$lower, bins + 0.35, panel$upper, col = pale, border = NA)
  graphics::segments(bins - 0.35, panel$expected, bins + 0.35, col = accent)
  graphics::points(bins, panel$observed, pch = 19)
}

plot_trace <- function(trace, ...) {
  frame_for(range(trace$iterations), range(trace$values), list(xlab = "Iteration", ylab = trace$name), ...)
  graphics::matlines(trace$iterations, trace$values, lty = 1)
}
