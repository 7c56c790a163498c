### Choosing files, a folder, or a place to save.

## Places to start from

files_home = Home
files_desktop = Desktop
files_documents = Documents
files_downloads = Downloads
files_pictures = Pictures
files_computer = Computer

## Waiting for the system’s dialog, and replacing a file

files_replace_detail = There is already a file called “{ $name }”.
files_replace = Replace
files_replace_title = Replace it?
files_unseen = I can’t see it
files_waiting = Choose in the window that has just opened.

## Our own browser

files_ticked =
    { $count ->
        [0] Click a file, or type where it is.
        [one] { $count } file ticked.
       *[other] { $count } files ticked.
    }
files_field = File or folder
files_up = ↑ Up
files_up_name = Up one folder
files_tick_all = Tick all
files_tick_none = Tick none
files_looking = Looking…
files_nothing = Nothing to choose here.
files_save = Save here
files_choose = Choose
files_saves_as = Saves as “{ $name }”. Type above for another name.
files_chooses_folder = Chooses the folder “{ $name }”.
files_missing = There is nothing called “{ $path }”.
files_not_a_folder = That is a file. Choose a folder.
files_click_first = Click a file first.

files_folder = Folder { $name }

