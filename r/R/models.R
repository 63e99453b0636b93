# A model is the JSON text that every host saves and reads.

read_model <- function(file, text = readLines(file, warn = FALSE, encoding = "UTF-8")) {
  call_core("read_model", list(model = paste(text, collapse = "\n")))
}

write_model <- function(model, file) {
  text <- call_core("read_model", list(model = if (is.list(model)) model[["model"]] else model))
  writeLines(text, file, useBytes = TRUE)
  invisible(model)
}

print.farrier_model <- function(x, ...) {
  cat("A farrier model, for predict_table(), predict() or write_model().\n")
  invisible(x)
}
