"""Read pages and save a page: on a MediaWiki, or in a folder."""
