### A model-made translation of en.ftl.

language-name = தமிழ்

speech-question = { $project }: உங்களுக்கு ஒரு கேள்வி உள்ளது.
speech-approval = { $project }: உங்கள் ஒப்புதல் தேவை.
speech-finish = { $project }: வேலை முடிந்தது.
speech-failure = { $project }: பிழை காரணமாக வேலை நின்றுவிட்டது.
