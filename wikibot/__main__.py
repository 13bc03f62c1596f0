from wikibot.cli.main import main

main(prog_name="wikibot")
