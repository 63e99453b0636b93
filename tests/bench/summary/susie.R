# Prints the credible sets of susie_rss at its defaults, for the region of peers.ts.
suppressMessages(library(bigsnpr))
panel <- bed("panel.bed")
study <- read.delim("region.tsv")
columns <- seq_len(nrow(study))
sign <- ifelse(study$A1 == panel$map$allele1[columns], 1, -1)
fit <- susieR::susie_rss(sign * study$T_STAT, cor(panel[, columns]), n = study$OBS_CT[1])
sets <- fit$sets$cs
write.csv(data.frame(set = rep(seq_along(sets), lengths(sets)), id = study$ID[unlist(sets)]), quote = FALSE, row.names = FALSE)
