mod card;
mod search;
