for (page in c("README.md", "docs/r.md")) {
  test_that(paste("the R examples of", page, "run"), {
    text <- paste(readLines(in_repository(page), encoding = "UTF-8"), collapse = "\n")
    blocks <- regmatches(text, gregexpr("(?s)(?<=```r\n).*?(?=```)", text, perl = TRUE))[[1]]
    # The test of installing runs that command.
    blocks <- grep("install_git", blocks, value = TRUE, invert = TRUE)
    before <- setwd(tempdir())
    pdf(NULL)
    on.exit({
      dev.off()
      setwd(before)
    })
    set.seed(1)
    expect_no_warning(capture.output(source(
      exprs = parse(text = blocks),
      local = new.env(),
      print.eval = TRUE
    )))
  })
}
