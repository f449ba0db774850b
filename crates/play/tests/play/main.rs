mod effects;
mod endless;
mod gestures;
mod player;
mod score;
mod session;
mod stored;
mod viewport;
