mod dealing;
mod depth;
mod excerpts;
mod odds;
mod oracle;
mod playing;
mod proofs;
