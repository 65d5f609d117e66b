mod driver;
mod lesson;
mod panels;
mod playback;
