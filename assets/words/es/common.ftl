back = Atrás
cancel = Cancelar
close = Cerrar
done = Listo
undo = Deshacer
yes = Sí
no = No
rename = Renombrar
delete = Borrar

list_and =
    { $sound ->
        [i] { $rest } e { $last }
       *[other] { $rest } y { $last }
    }
list_or =
    { $sound ->
        [o] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }

date_day = { $day } de { $month }
date_day_and_year = { $day } de { $month } de { $year }
date_month =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

language_name = Español
alphabet = ñ=nzz ß=ss æ=ae œ=oe
