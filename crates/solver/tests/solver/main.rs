mod dealing;
mod odds;
mod oracle;
mod playing;
mod proofs;
