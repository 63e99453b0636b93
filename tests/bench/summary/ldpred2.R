# Prints the weights of LDpred2-auto, with the settings that its authors recommend, for the files of peers.ts.
suppressMessages(library(bigsnpr))
set.seed(1)
panel <- snp_attach(snp_readBed("panel.bed", tempfile()))
study <- read.delim("study.PHENO1.glm.linear")
sign <- ifelse(study$A1 == panel$map$allele1, 1, -1)
effects <- data.frame(beta = sign * study$BETA, beta_se = study$SE, n_eff = study$OBS_CT)
# A window of 500 variants, within each chromosome.
position <- panel$map$chromosome * 1e9 + 1000 * seq_len(nrow(study))
correlations <- snp_cor(panel$genotypes, size = 500, infos.pos = position)
start <- snp_ldsc2(correlations, effects)[["h2"]]
chains <- snp_ldpred2_auto(as_SFBM(correlations, compact = TRUE), effects, h2_init = max(start, 0.01),
                           vec_p_init = seq_log(1e-4, 0.2, 30), allow_jump_sign = FALSE, shrink_corr = 0.95)
spread <- sapply(chains, function(chain) diff(range(chain$corr_est)))
kept <- which(spread > 0.95 * quantile(spread, 0.95, na.rm = TRUE))
weights <- rowMeans(sapply(chains[kept], function(chain) chain$beta_est))
write.table(data.frame(ID = study$ID, A1 = panel$map$allele1, WEIGHT = weights), quote = FALSE, row.names = FALSE)
