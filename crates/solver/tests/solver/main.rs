mod dealing;
mod odds;
mod oracle;
mod proofs;
