# Runs a function of the core on a list of options, as every function of generated.R does.
run <- function(name, options) {
  # An argument that was left out is the empty symbol. The core says whether it is needed.
  options <- Filter(function(value) !is.null(value) && !identical(value, substitute()), options)
  if (!all(nzchar(names(options)))) {
    refuse("Give each option by its name, as in `seed = 1`.")
  }
  raw <- call_core(name, prepare_options(options, name))
  table <- options[["table"]] %||% attr(options[["analysis"]], "table")
  result <- if (is.null(table)) finish_result(raw) else finish_result(raw, as_frame(table), options[["y"]])
  if (is.list(result)) {
    for (doubt in setdiff(result[["warnings"]], options[["analysis"]][["warnings"]])) {
      warning(warningCondition(doubt$message, code = doubt$code, class = "farrier_warning"))
    }
  }
  keep_formula(result, options[["analysis"]])
}

call_core <- function(name, options) {
  bar <- if (isTRUE(getOption("farrier.progress", interactive()))) progress_bar()
  on.exit(if (!is.null(bar)) bar$clear())
  result <- .Call(C_call_core, name, options, bar$draw)
  if (identical(attr(result, "struct"), "Error")) {
    refuse(result$message, code = result$code, choices = finish(result$choices))
  }
  result
}

refuse <- function(..., code = "invalid-option", choices = list()) {
  class <- c(if (length(choices) > 0) "farrier_question", "farrier_error")
  stop(errorCondition(paste0(...), code = code, choices = choices, class = class))
}

progress_bar <- function() {
  shown <- ""
  width <- getOption("width") - 1
  list(
    draw = function(fraction, stage) {
      line <- sprintf("[%-30s] %3.0f%% %s", strrep("=", 30 * fraction), 100 * fraction, stage)
      if (line != shown) {
        cat("\r", format(strtrim(line, width), width = width), sep = "", file = stderr())
        shown <<- line
      }
    },
    clear = function() {
      if (nzchar(shown)) cat("\r", strrep(" ", width), "\r", sep = "", file = stderr())
    }
  )
}

# Drawn from R's own generator, so that set.seed() fixes a fit.
random_seed <- function() {
  sample.int(.Machine$integer.max, 1)
}
