mod claims;
mod files;
