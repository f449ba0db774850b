mod dealing;
mod excerpts;
mod odds;
mod oracle;
mod playing;
mod proofs;
