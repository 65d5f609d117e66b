mod driver;
mod lesson;
mod follow;
mod panels;
mod playback;
