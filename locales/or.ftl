### A model-made translation of en.ftl.

language-name = ଓଡ଼ିଆ

speech-question = { $project }: ଆପଣଙ୍କ ପାଇଁ ଗୋଟିଏ ପ୍ରଶ୍ନ ଅଛି।
speech-approval = { $project }: ଆପଣଙ୍କ ଅନୁମୋଦନ ଆବଶ୍ୟକ।
speech-finish = { $project }: କାମ ଶେଷ ହୋଇଛି।
speech-failure = { $project }: ତ୍ରୁଟି ଯୋଗୁଁ କାମ ବନ୍ଦ ହୋଇଯାଇଛି।
